// Clearing a sheet, or going back to a revision, also drops what was typed over it and not saved.

import { settleDraftOnSubmit } from "./drafts.js";

settleDraftOnSubmit(document.getElementById("history"));
