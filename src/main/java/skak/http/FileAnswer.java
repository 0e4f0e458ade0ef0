package skak.http;

import io.vertx.core.buffer.Buffer;

/** The answer to an {@link UploadedFile}. It may have megabytes, so it comes encoded. */
public record FileAnswer(Buffer bytes) {}
