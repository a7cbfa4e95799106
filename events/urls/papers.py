from django.urls import path

from events.views import documents, papers

PRINT = "e/<slug:slug>/run/print/"

urlpatterns = [
    path(PRINT, papers.papers, name="papers"),
    path(PRINT + "options/", papers.options, name="paper-options"),
    path(PRINT + "pictures/<slug:kind>", papers.picture, name="picture"),
    path(PRINT + "<slug:kind>.pdf", documents.document, name="document"),
    path(PRINT + "<slug:kind>/", documents.page, name="document-page"),
    path(PRINT + "<slug:kind>/jobs/<int:pk>/", documents.progress, name="document-progress"),
    path(PRINT + "<slug:kind>/retry/", documents.retry, name="document-retry"),
]
