from django.urls import path

from events.views.system import system

urlpatterns = [
    path("phones/", system.phones, name="phones"),
    path("healthz", system.healthz, name="healthz"),
]
