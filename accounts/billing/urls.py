from django.urls import path

from accounts.billing import views

app_name = "billing"
urlpatterns = [
    path("checkout/", views.checkout, name="checkout"),
    path("portal/", views.portal, name="portal"),
    path("back/", views.back, name="back"),
    path("webhook", views.webhook, name="webhook"),
]
