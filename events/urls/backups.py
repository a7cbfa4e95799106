from django.urls import path

from events.views.backups import backups

urlpatterns = [
    path("backups/", backups.backups, name="backups"),
    path("backups/download/", backups.download, name="backup-download"),
    path("backups/restore/", backups.restore_upload, name="restore"),
    path("backups/go-back/", backups.restore_kept, name="restore-kept"),
    path("backups/stop-copying/", backups.stop_second_folder, name="second-folder-stop"),
]
