FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    DATA_DIR=/data \
    PORT=8080

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --uid 10001 --no-create-home starpost \
    && install -d -o starpost /data

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["starpost"]
