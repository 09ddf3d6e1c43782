FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
# The image gets the packages, and neither the source tree nor a second pip.
RUN python -m venv --without-pip /opt/rubric \
    && pip --python /opt/rubric/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN groupadd --gid 10001 rubric \
    && useradd --uid 10001 --gid rubric --no-create-home --home-dir /data rubric \
    && install -d -m 700 -o rubric /data
COPY --from=build /opt/rubric /opt/rubric
COPY manage.py /app/
ENV PATH=/opt/rubric/bin:$PATH PYTHONUNBUFFERED=1 RUBRIC_DATA_DIR=/data
# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
WORKDIR /app
EXPOSE 8000
CMD ["rubric", "serve", "--host", "0.0.0.0", "--workers", "2", "--no-browser"]
