from django.urls import path

from events.views.printing import delivery, documents, printing

PRINT = "e/<slug:slug>/run/print/"

urlpatterns = [
    path(PRINT, printing.printing, name="printing"),
    path(PRINT + "options/", printing.options, name="printing-options"),
    path(PRINT + "pictures/<slug:kind>", printing.picture, name="picture"),
    path(PRINT + "scoresheet.css", printing.scoresheet_sizes, name="scoresheet-sizes"),
    path(PRINT + "<slug:kind>.pdf", documents.document, name="document"),
    path(PRINT + "<slug:kind>/", documents.page, name="document-page"),
    path(PRINT + "<slug:kind>/jobs/<int:pk>/", delivery.progress, name="document-progress"),
    path(PRINT + "<slug:kind>/retry/", delivery.retry, name="document-retry"),
]
