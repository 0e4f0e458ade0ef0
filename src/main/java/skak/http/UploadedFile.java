package skak.http;

import java.io.InputStream;
import java.nio.charset.Charset;

/**
 * A body that is a text file. All of it has arrived, so reading it never blocks.
 *
 * @param charset the one that Content-Type names, or UTF-8
 */
public record UploadedFile(InputStream bytes, Charset charset) {}
