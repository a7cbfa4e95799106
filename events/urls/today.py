from django.urls import path

from events.views.today import today

urlpatterns = [path("e/<slug:slug>/run/", today.today, name="today")]
