from django.urls import path

from events.urls.scoresheets import DESK, LINK
from events.views.pictures import keeping, reading, sending

PICTURES = f"{DESK}pictures/"
PICTURE = f"{PICTURES}<slug:key>/"

urlpatterns = [
    path(PICTURES, keeping.pictures, name="pictures"),
    path(f"{PICTURES}all.zip", keeping.export, name="pictures-export"),
    path(f"{PICTURES}delete/", keeping.delete, name="pictures-delete"),
    path(f"{PICTURES}send/", sending.send, name="pictures-send"),
    path(f"{PICTURES}send/<slug:key>/", sending.progress, name="pictures-progress"),
    path(f"{PICTURES}dismiss/", sending.dismiss, name="pictures-dismiss"),
    path(f"{PICTURES}next/", reading.open_next, name="picture-next"),
    path(PICTURE, reading.picture, name="reading"),
    path(f"{PICTURE}table/", reading.place, name="picture-place"),
    path(f"{PICTURE}put-back/", keeping.bring_back, name="picture-put-back"),
    path(f"{PICTURE}sheet.jpg", keeping.image, name="picture-image"),
    path(f"{LINK}picture/", sending.send_from_table, name="table-picture"),
    path(f"{LINK}picture/<slug:key>/", sending.table_progress, name="table-picture-progress"),
]
