from django.urls import path

from events.views.scoresheets import board, phone_entry, sheet

DESK = "e/<slug:slug>/run/sheets/"
SHEET = f"{DESK}<int:game>/<int:table>/"
LINK = "e/<slug:slug>/t/<slug:token>/"  # short, for a QR code that survives a photocopier

urlpatterns = [
    path(DESK, board.board, name="scoresheets"),
    path(SHEET, sheet.sheet, name="sheet"),
    path(f"{SHEET}check/", sheet.check, name="sheet-check"),
    path(f"{SHEET}history/", sheet.history, name="sheet-history"),
    path(LINK, phone_entry.table_sheet, name="table-sheet"),
    path(f"{LINK}answer/", phone_entry.answer, name="table-answer"),
    path(f"{LINK}<int:number>/", phone_entry.table_round, name="table-round"),
    path(f"{LINK}<int:number>/check/", phone_entry.check_round, name="table-round-check"),
]
