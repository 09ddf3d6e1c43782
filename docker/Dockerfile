FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/rubric && /opt/rubric/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --create-home rubric && install -d -o rubric /data
COPY --from=build /opt/rubric /opt/rubric
COPY manage.py /app/
ENV PATH=/opt/rubric/bin:$PATH PYTHONUNBUFFERED=1 RUBRIC_DATA_DIR=/data
USER rubric
WORKDIR /app
EXPOSE 8000
CMD ["rubric", "serve", "--host", "0.0.0.0", "--no-browser"]
