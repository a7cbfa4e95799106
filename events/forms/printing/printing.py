from django import forms

from events.models import Paper
from events.printing.logo import MOST_BYTES


class PaperOptionsForm(forms.Form):
    paper = forms.ChoiceField(label="Paper size", choices=Paper, widget=forms.RadioSelect)
    signer = forms.CharField(
        label="Who signs the certificates and the medal report?",
        help_text="The name is printed under the signature line.",
        max_length=80,
        required=False,
    )
    signer_title = forms.CharField(label="Their title", max_length=80, required=False)
    logo = forms.FileField(
        label="The event’s logo",
        help_text=f"A PNG or JPEG picture of up to {MOST_BYTES // 10**6} MB.",
        required=False,
        widget=forms.FileInput(attrs={"accept": "image/png,image/jpeg,image/gif,image/webp"}),
    )
    remove_logo = forms.BooleanField(label="Print no logo", required=False)

    def clean_logo(self) -> bytes:
        """One byte past the limit is enough for it to be refused."""
        upload = self.cleaned_data["logo"]
        return bytes(upload.read(MOST_BYTES + 1)) if upload else b""
