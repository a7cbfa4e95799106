"""Old home of these names. Import them from the modules below."""

from events.services.access.roles import appoint_coordinator as appoint_coordinator
from events.services.access.roles import events_run_by as events_run_by
from events.services.access.roles import may_organise as may_organise
from events.services.access.roles import name_of as name_of
from events.services.access.roles import role_in as role_in
from events.services.access.scorers import invite as invite
from events.services.access.scorers import revoke as revoke
from events.services.access.sign_in_links import coordinator_link as coordinator_link
from events.services.access.sign_in_links import guest_link as guest_link
