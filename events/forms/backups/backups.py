from django import forms


class SecondFolderForm(forms.Form):
    folder = forms.CharField(
        label="The folder's full path",
        help_text="Such as E:\\ on Windows, or /Volumes/STICK on a Mac.",
        max_length=500,
        error_messages={"required": "Give the folder's path."},
    )


class RestoreForm(forms.Form):
    file = forms.FileField(
        label="Backup file",
        help_text="Its name ends in .sqlite3. On a stick, look in the folder handfoot-backups, "
        "and take the one with the highest number.",
        error_messages={
            "required": "Choose a backup file first.",
            "empty": "That file is empty. Copy it again, or choose an earlier backup.",
        },
    )
