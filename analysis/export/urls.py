from django.urls import path

from analysis.export import views

app_name = "export"
urlpatterns = [path("account/export/", views.all_my_data, name="all")]
