from django.urls import path

from events.views.files import files, imports

urlpatterns = [
    path("e/<slug:slug>/run/files/", files.files, name="files"),
    path("e/<slug:slug>/run/files/<str:kind>", files.export, name="export"),
    path("e/<slug:slug>/run/import/teams/", imports.import_teams, name="import-teams"),
    path("e/<slug:slug>/run/import/players/", imports.import_players, name="import-players"),
    path("e/<slug:slug>/run/import/sheets/", imports.import_sheets, name="import-sheets"),
    path("import-event/", files.import_event, name="import-event"),
]
