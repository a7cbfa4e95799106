// Where a saved sheet leads: its draft can go, and the next table's number is asked for.

import { dropSettledDraft } from "./drafts.js";

dropSettledDraft();
const table = document.getElementById("table");
table?.focus();
table?.select();
