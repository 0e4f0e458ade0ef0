package skak.http;

import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.config.SkakConfig;

/** The address that a request is counted against. */
@Singleton
public class ClientAddress {
    /** One subscriber usually has all the IPv6 addresses that share this many leading bytes. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[0-9.]+):[0-9]+");

    private final int proxies;

    @Inject
    ClientAddress(SkakConfig config) {
        this(config.trustedProxies());
    }

    ClientAddress(int proxies) {
        this.proxies = proxies;
    }

    public String of(HttpServerRequest request) {
        return of(
                request.connection().remoteAddress().hostAddress(),
                request.headers().getAll("X-Forwarded-For"));
    }

    String of(String peer, List<String> forwardedFor) {
        InetAddress forwarded = proxies == 0 || forwardedFor.isEmpty() ? null : forwardedClient(forwardedFor);
        InetAddress address = forwarded == null ? NetUtil.createInetAddressFromIpAddressString(peer) : forwarded;
        if (address == null) {
            return peer;
        }
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }

    /** Each proxy appends its own client to the header. Entries before those of our proxies could be forged. */
    private @Nullable InetAddress forwardedClient(List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        if (hops.length < proxies) {
            return null;
        }
        String text = hops[hops.length - proxies].strip();
        Matcher withPort = WITH_PORT.matcher(text);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : text);
    }
}
