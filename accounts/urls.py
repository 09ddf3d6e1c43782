from django.urls import path
from django.views.generic import RedirectView

app_name = "accounts"
urlpatterns = [
    path("sign-in/", RedirectView.as_view(url="/"), name="sign_in"),
]
