from django.urls import path

from events.views import desk, sheet, table_sheet

DESK = "e/<slug:slug>/run/sheets/"
SHEET = f"{DESK}<int:game>/<int:table>/"
LINK = "e/<slug:slug>/t/<slug:token>/"  # short, for a QR code that survives a photocopier

urlpatterns = [
    path(DESK, desk.desk, name="desk"),
    path(SHEET, sheet.sheet, name="sheet"),
    path(f"{SHEET}check/", sheet.check, name="sheet-check"),
    path(f"{SHEET}history/", sheet.history, name="sheet-history"),
    path(LINK, table_sheet.table_sheet, name="table-sheet"),
    path(f"{LINK}answer/", table_sheet.answer, name="table-answer"),
    path(f"{LINK}<int:number>/", table_sheet.table_round, name="table-round"),
    path(f"{LINK}<int:number>/check/", table_sheet.check_round, name="table-round-check"),
]
