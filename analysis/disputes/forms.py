"""What people and staff may type. The API checks its input with the same forms."""

from typing import Any

from django import forms

from accounts import addresses
from analysis.disputes.models import Dispute, Reason
from analysis.engine.scorecard import Evidence
from analysis.engine.session import storable

MOST_CHARACTERS = 2_000


class ProseField(forms.CharField):
    def __init__(self) -> None:
        too_long = "Keep this to %(limit_value)d characters. It has %(show_value)d."
        super().__init__(required=False, max_length=MOST_CHARACTERS, error_messages={"max_length": too_long})

    def to_python(self, value: Any) -> str:
        # A browser sends each line break as two characters.
        return storable(super().to_python(value) or "").replace("\r\n", "\n")


class DisputeForm(forms.Form):
    reason = forms.ChoiceField(
        choices=Reason.choices,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of the three reasons."),
    )
    complaint = ProseField()
    email = forms.CharField(error_messages={"required": "Enter the address that the link should go to."})

    def clean_complaint(self) -> str:
        complaint: str = self.cleaned_data["complaint"]
        if not complaint and self.cleaned_data.get("reason") == Reason.OTHER:
            raise forms.ValidationError("Say what is wrong, so that staff know what to look at.")
        return complaint

    def clean_email(self) -> str:
        return addresses.clean_address(self.cleaned_data["email"])


class DecisionForm(forms.Form):
    """It has no field for a value, on purpose."""

    faulty = forms.TypedMultipleChoiceField(
        coerce=int, required=False, error_messages={"invalid_choice": "This dimension has no such citation."}
    )
    note = ProseField()

    def __init__(self, dispute: Dispute, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._citations = dict(enumerate(dispute.score.evidence_refs, start=1))
        field = self.fields["faulty"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(position, str(position)) for position in self._citations]

    def clean_faulty(self) -> list[Evidence]:
        return [self._citations[position] for position in sorted(set(self.cleaned_data["faulty"]))]
