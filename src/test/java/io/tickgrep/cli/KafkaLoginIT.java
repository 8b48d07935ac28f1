package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a broker that checks tokens and access rights. */
class KafkaLoginIT {
    private static final String ALLOWED_URLS = "org.apache.kafka.sasl.oauthbearer.allowed.urls";
    private static final String OAUTH = "org.apache.kafka.common.security.oauthbearer.OAuthBearer";
    private static final Walks WALKS = Walks.of(1, 1, 30);

    private static Broker broker;
    private static RsaJsonWebKey key;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) throws Exception {
        key = RsaJwkGenerator.generateJwk(2048);
        key.setKeyId("only");
        String keys = Files.writeString(home.resolve("keys.json"), new JsonWebKeySet(key).toJson())
                .toUri()
                .toString();
        System.setProperty(ALLOWED_URLS, keys);
        broker = new Broker(
                Files.createDirectory(home.resolve("logs")),
                "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                "super.users=User:ANONYMOUS;User:robot",
                "sasl.enabled.mechanisms=PLAIN,OAUTHBEARER",
                "sasl.oauthbearer.jwks.endpoint.url=" + keys,
                "sasl.oauthbearer.expected.audience=kafka",
                "listener.name.sasl_plaintext.oauthbearer.sasl.jaas.config=" + OAUTH + "LoginModule required;",
                "listener.name.sasl_plaintext.oauthbearer.sasl.server.callback.handler.class=" + OAUTH
                        + "ValidatorCallbackHandler");
    }

    @AfterAll
    static void stop() {
        broker.close();
        System.clearProperty(ALLOWED_URLS);
    }

    private static String feed(String name) throws Exception {
        broker.create(name, 1);
        broker.send(name, Outcome.words(Tape.HEADER, WALKS.lines()), (number, line) -> 0);
        return broker.addressWithLogin(name);
    }

    private List<String> login(String mechanism, String module, String... further) throws Exception {
        List<String> lines = Outcome.words(
                "security.protocol=SASL_PLAINTEXT",
                "sasl.mechanism=" + mechanism,
                "sasl.jaas.config=" + module + ";",
                List.of(further));
        return Outcome.words("--kafka-config", Files.write(folder.resolve("kafka.properties"), lines));
    }

    private List<String> withPassword(String password) throws Exception {
        return login(
                "PLAIN",
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"trader\" password=\""
                        + password + "\"");
    }

    private static void allow(AclOperation operation, ResourceType type, String prefix) throws Exception {
        try (Admin admin = Admin.create(broker.client())) {
            admin.createAcls(List.of(new AclBinding(
                            new ResourcePattern(type, prefix, PatternType.PREFIXED),
                            new AccessControlEntry("User:trader", "*", operation, AclPermissionType.ALLOW))))
                    .all()
                    .get();
        }
    }

    @Test
    void theRightsInTheManualAreEnough() throws Exception {
        broker.create("matches", 1);
        List<String> plain = Outcome.words(
                withPassword(Broker.PASSWORD), "--output", broker.addressWithLogin("matches"), feed("trades"));
        List<String> checkpointed = Outcome.words(plain, "--checkpoint", folder.resolve("saved"));
        int count = WALKS.vShapes().size();
        Outcome.of("--follow", plain).assertRefused(1, "/trades: the login lacks an access right");

        allow(AclOperation.READ, ResourceType.TOPIC, "trades");
        allow(AclOperation.WRITE, ResourceType.TOPIC, "matches");
        try (LiveRun run = LiveRun.of(plain)) {
            run.await(() -> broker.read("matches").size() == count);
        }
        try (LiveRun run = LiveRun.of(checkpointed)) {
            run.outcome().assertRefused(1, "/matches: the login lacks an access right", "tickgrep-");
        }

        allow(AclOperation.READ, ResourceType.TOPIC, "matches");
        allow(AclOperation.WRITE, ResourceType.TRANSACTIONAL_ID, "tickgrep-");
        try (LiveRun run = LiveRun.of(checkpointed)) {
            run.await(() -> broker.read("matches").size() == 2 * count);
        }
        try (LiveRun run = LiveRun.of(checkpointed)) {
            run.awaitCheckpoint(folder.resolve("saved"));
        }
        assertThat(broker.read("matches")).hasSize(2 * count);
    }

    @Test
    void aTokenIsFetchedForTheLogin() throws Exception {
        JwtClaims claims = new JwtClaims();
        claims.setSubject("robot");
        claims.setAudience("kafka");
        claims.setIssuedAtToNow();
        claims.setExpirationTimeMinutesInTheFuture(60);
        JsonWebSignature token = new JsonWebSignature();
        token.setPayload(claims.toJson());
        token.setKey(key.getPrivateKey());
        token.setKeyIdHeaderValue(key.getKeyId());
        token.setAlgorithmHeaderValue("RS256");
        byte[] answer =
                ("{\"access_token\":\"" + token.getCompactSerialization() + "\"}").getBytes(StandardCharsets.UTF_8);
        HttpServer issuer = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        issuer.createContext("/token", exchange -> {
            exchange.sendResponseHeaders(200, answer.length);
            exchange.getResponseBody().write(answer);
            exchange.close();
        });
        issuer.start();
        List<String> options = Outcome.words(
                login(
                        "OAUTHBEARER",
                        OAUTH + "LoginModule required clientId=\"robot\" clientSecret=\"sesame\"",
                        "sasl.login.callback.handler.class=" + OAUTH + "LoginCallbackHandler",
                        "sasl.oauthbearer.token.endpoint.url=http://127.0.0.1:"
                                + issuer.getAddress().getPort() + "/token"),
                feed("guarded"));
        // The jar, as the tests' own class path has the broker's libraries.
        try (LiveRun run = new LiveRun(Jvm.java(
                ClassArchive.JAR.flags(), "-jar", Jvm.JAR, "--follow", "--format=csv", "--verbose", options))) {
            assertThat(Walks.firstSevenColumns(run.awaitRows(WALKS.vShapes().size())))
                    .isEqualTo(WALKS.vShapes());
            assertThat(run.messages()).doesNotContain("sesame");

            // This process has a list of its own, which stands.
            Outcome.of("--follow", options).assertRefused(1, "Update the system property '" + ALLOWED_URLS + "'");
        } finally {
            issuer.stop(0);
        }
    }

    @Test
    void kafkasAdviceIsShownWhole() throws Exception {
        Outcome.of("--follow", withPassword("Invalid-or-failed"), broker.addressWithLogin("any"))
                .assertRefused(1, "Authentication failed: Invalid username or password");
        Outcome.of("--follow", login("PLAIN", "com.example.Login required"), broker.addressWithLogin("any"))
                .assertRefused(1, "com.example.Login", "java -cp");
    }
}
