from django.urls import include, path

urlpatterns = [path("", include("events.urls"))]

handler400 = "events.views.common.errors.bad_request"
handler403 = "events.views.common.errors.forbidden"
handler404 = "events.views.common.errors.not_found"
handler500 = "events.views.common.errors.server_error"
