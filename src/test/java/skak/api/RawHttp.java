package skak.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;

/** A bare socket to the service, for requests that no client library would send. */
public final class RawHttp {
    private RawHttp() {}

    /** Sends the head, then the body as it is, and gives the whole answer. */
    public static String send(String requestLine, String headers, byte[] body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            socket.setSoTimeout(20_000);
            OutputStream out = socket.getOutputStream();
            out.write((requestLine + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers + "\r\n")
                    .getBytes(UTF_8));
            out.write(body);
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    public static String post(String path, byte[] body) throws IOException {
        return send("POST " + path, "Content-Length: " + body.length + "\r\n", body);
    }
}
