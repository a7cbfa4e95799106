from django.urls import path

from events.views.printing import delivery
from events.views.seasons import adding_events, documents, members, public, seasons

SEASON = "s/<slug:season>/"
RUN = SEASON + "run/"
PRINT = RUN + "print/"

urlpatterns = [
    path("new-season/", seasons.new, name="season-new"),
    path("import-season/", seasons.load, name="season-import"),
    path("demo-season/", seasons.demo, name="season-demo"),
    path(SEASON, public.season, name="season"),
    path(SEASON + "people/<slug:key>/", public.person, name="season-person"),
    path(RUN, seasons.home, name="season-home"),
    path(RUN + "start/", seasons.start, name="season-start"),
    path(RUN + "standings/", seasons.standings, name="season-standings"),
    path(RUN + "settings/", seasons.settings, name="season-settings"),
    path(RUN + "delete/", seasons.delete, name="season-delete"),
    path(RUN + "members/", members.members, name="season-members"),
    path(RUN + "members/join/", members.join, name="season-join"),
    path(RUN + "members/leave/", members.leave, name="season-leave"),
    path(RUN + "events/", adding_events.add, name="season-add-event"),
    path(RUN + "events/<int:pk>/", adding_events.match, name="season-match"),
    path(RUN + "events/take-out/", adding_events.take_out, name="season-take-out"),
    path(RUN + "files/<str:kind>", documents.export, name="season-export"),
    path(PRINT, documents.printing, name="season-printing"),
    path(PRINT + "pictures/<slug:kind>", documents.picture, name="season-picture"),
    path(PRINT + "<slug:kind>.pdf", documents.document, name="season-document"),
    path(PRINT + "<slug:kind>/", documents.page, name="season-document-page"),
    path(PRINT + "<slug:kind>/jobs/<int:pk>/", delivery.progress, name="season-document-progress"),
    path(PRINT + "<slug:kind>/retry/", delivery.retry, name="season-document-retry"),
]
