FROM python:3.12-slim
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY partygames partygames
COPY templates templates
COPY static static
RUN pip install --no-cache-dir --no-deps . && useradd party && install -d -o party /data

USER party
WORKDIR /data
ENV PARTYGAMES_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["partygames", "--no-browser"]
