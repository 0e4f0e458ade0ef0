package skak.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyReader;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import skak.chess.Excerpt;
import skak.error.RequestException;

/** Makes an {@link UploadedFile}. Of the content type only the charset counts, and the rest may be any text. */
@Provider
public class UploadedFileReader implements ServerMessageBodyReader<UploadedFile> {
    private static final String CONTENT_TYPE = UploadedFileReader.class.getName();
    private static final Pattern CHARSET = Pattern.compile("(?i)(?:^|;) *+charset *+= *+\"?([^\"; ]*+)");

    /** Before {@link RequestGuard} takes the header away. */
    static void keepContentType(RoutingContext routing) {
        routing.put(CONTENT_TYPE, String.join(";", routing.request().headers().getAll(HttpHeaders.CONTENT_TYPE)));
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return type == UploadedFile.class;
    }

    @Override
    public UploadedFile readFrom(
            Class<UploadedFile> type, Type generic, MediaType media, ServerRequestContext request) {
        RoutingContext routing =
                ((ResteasyReactiveRequestContext) request).serverRequest().unwrap(RoutingContext.class);
        return new UploadedFile(request.getInputStream(), charset(routing.get(CONTENT_TYPE, "")));
    }

    private static Charset charset(String contentType) {
        Matcher named = CHARSET.matcher(contentType);
        try {
            return named.find() ? Charset.forName(named.group(1)) : UTF_8;
        } catch (IllegalArgumentException unknown) {
            throw RequestException.invalid("Content-Type names the charset '" + Excerpt.plain(named.group(1))
                    + "', which is not known. Name one such as `charset=utf-8` or `charset=windows-1252`.");
        }
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return false;
    }

    @Override
    public UploadedFile readFrom(
            Class<UploadedFile> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        throw new UnsupportedOperationException("The server calls the other form, which has the request");
    }
}
