// The Ice interface on libnice.

#include "platform/desktop_network/ice.h"

#include <agent.h>
#include <gmodule.h>
#include <interfaces.h>

#include <cstdio>

namespace kiln {
namespace {

constexpr guint component = 1;
constexpr int maxLocalAddresses = 6;
/// On a slow machine libnice's timers would always be due.
constexpr gint64 pollMicroseconds = 4000;
constexpr gint64 probingMicroseconds = 1'000'000;

/// libnice gives some of its work to the thread's context, not to the agent's.
class InContext {
public:
    explicit InContext(GMainContext* context) : context_(context) {
        g_main_context_push_thread_default(context);
    }
    ~InContext() { g_main_context_pop_thread_default(context_); }
    InContext(const InContext&) = delete;
    InContext& operator=(const InContext&) = delete;

private:
    GMainContext* context_;
};

/// A machine with no network at all can still reach another game on itself.
void addLocalAddresses(NiceAgent* agent) {
    int added = 0;
    for (const bool withLoopback : {false, true}) {
        GList* const names = added == 0 ? nice_interfaces_get_local_ips(withLoopback) : nullptr;
        for (const GList* name = names; name && added < maxLocalAddresses; name = name->next) {
            NiceAddress address;
            nice_address_init(&address);
            if (nice_address_set_from_string(&address, static_cast<const char*>(name->data)) &&
                !nice_address_is_linklocal(&address)) {
                nice_agent_add_local_address(agent, &address);
                ++added;
            }
        }
        g_list_free_full(names, g_free);
    }
}

void freeCandidates(GSList* candidates) {
    g_slist_free_full(candidates,
                      [](gpointer one) { nice_candidate_free(static_cast<NiceCandidate*>(one)); });
}

/// GLib's own handler asks Windows about the console, and can abort in a program that has none.
void logPlainly(const gchar*, GLogLevelFlags level, const gchar* message, gpointer) {
    if ((level & (G_LOG_LEVEL_DEBUG | G_LOG_LEVEL_INFO)) == 0) {
        std::fprintf(stderr, "info [network] %s\n", message);
    }
}

class Agent final : public IceAgent {
public:
    Agent(GMainContext* context, const IceAgentDesc& desc, std::span<const IceServer> servers)
        : context_(context), agent_(nice_agent_new_full(context, NICE_COMPATIBILITY_RFC5245, options)) {
        const InContext scope(context_);
        const bool anyOverTcp = std::ranges::any_of(servers, &IceServer::overTcp);
        g_object_set(agent_, "controlling-mode", gboolean{desc.controlling}, "ice-tcp", gboolean{anyOverTcp},
                     nullptr);
        addLocalAddresses(agent_);
        stream_ = nice_agent_add_stream(agent_, 1);
        // Those that libnice makes are not from a cryptographic source.
        nice_agent_set_local_credentials(agent_, stream_, desc.user.c_str(), desc.password.c_str());
        for (const IceServer& server : servers) {
            use(server);
        }
        nice_agent_attach_recv(agent_, stream_, component, context_, onDatagram, &arrived_);
        nice_agent_gather_candidates(agent_, stream_);
    }

    ~Agent() override {
        const InContext scope(context_);
        nice_agent_attach_recv(agent_, stream_, component, context_, nullptr, nullptr);
        // It gives the relays their ports back.
        nice_agent_close_async(
            agent_, [](GObject* agent, GAsyncResult*, gpointer) { g_object_unref(agent); }, nullptr);
    }

    Agent(const Agent&) = delete;
    Agent& operator=(const Agent&) = delete;

    std::string localCandidates() const override {
        std::string lines;
        GSList* const candidates = nice_agent_get_local_candidates(agent_, stream_, component);
        for (const GSList* one = candidates; one; one = one->next) {
            gchar* const line =
                nice_agent_generate_local_candidate_sdp(agent_, static_cast<NiceCandidate*>(one->data));
            lines.append(line).append("\n");
            g_free(line);
        }
        freeCandidates(candidates);
        return lines;
    }

    void setRemoteCredentials(const std::string& user, const std::string& password) override {
        nice_agent_set_remote_credentials(agent_, stream_, user.c_str(), password.c_str());
    }

    // A browser's names that end in .local do not parse. Its own checks then show where it is.
    void addRemoteCandidate(const std::string& candidate) override {
        if (NiceCandidate* parsed =
                nice_agent_parse_remote_candidate_sdp(agent_, stream_, ("a=" + candidate).c_str())) {
            const InContext scope(context_);
            GSList* const list = g_slist_prepend(nullptr, parsed);
            nice_agent_set_remote_candidates(agent_, stream_, component, list);
            freeCandidates(list);
        }
    }

    bool connected() const override {
        const NiceComponentState state = nice_agent_get_component_state(agent_, stream_, component);
        return state == NICE_COMPONENT_STATE_CONNECTED || state == NICE_COMPONENT_STATE_READY;
    }

    void send(std::span<const std::uint8_t> bytes) override {
        nice_agent_send(agent_, stream_, component, static_cast<guint>(bytes.size()),
                        reinterpret_cast<const gchar*>(bytes.data()));
    }

    DatagramQueue& arrived() override { return arrived_; }

    /// With no router in between, the server's answer adds no candidate, and this stays false.
    bool knowsPublicAddress() const { return localCandidates().find(" typ srflx") != std::string::npos; }

private:
    static constexpr auto options =
        static_cast<NiceAgentOption>(NICE_AGENT_OPTION_CONSENT_FRESHNESS | NICE_AGENT_OPTION_ICE_TRICKLE);

    static void onDatagram(NiceAgent*, guint, guint, guint size, gchar* bytes, gpointer queue) {
        static_cast<DatagramQueue*>(queue)->push({reinterpret_cast<const std::uint8_t*>(bytes), size});
    }

    void use(const IceServer& server) {
        const auto port = static_cast<guint>(server.port);
        if (server.relay) {
            nice_agent_set_relay_info(agent_, stream_, component, server.host.c_str(), port,
                                      server.user.c_str(), server.password.c_str(),
                                      server.overTcp ? NICE_RELAY_TYPE_TURN_TCP : NICE_RELAY_TYPE_TURN_UDP);
        } else {
            g_object_set(agent_, "stun-server", server.host.c_str(), "stun-server-port", port, nullptr);
        }
    }

    GMainContext* context_;
    NiceAgent* agent_;
    guint stream_ = 0;
    DatagramQueue arrived_;
};

class NiceIce final : public Ice {
public:
    NiceIce() = default;
    ~NiceIce() override {
        probes_.clear();
        runEvents();
    }

    NiceIce(const NiceIce&) = delete;
    NiceIce& operator=(const NiceIce&) = delete;

    void useServers(std::span<const IceServer> servers) override {
        for (const IceServer& server : servers) {
            (server.relay ? relays_ : stunServers_).push_back(server);
        }
        for (std::size_t index = 0; stunServers_.size() > 1 && index < stunServers_.size(); ++index) {
            const IceAgentDesc unused{.user = "probe", .password = "nobody ever connects to it"};
            probes_.push_back(std::make_unique<Agent>(context(), unused, std::span(&stunServers_[index], 1)));
        }
        probedBy_ = g_get_monotonic_time() + probingMicroseconds;
    }

    bool ready() const override { return probes_.empty() || g_get_monotonic_time() > probedBy_; }

    std::unique_ptr<IceAgent> open(const IceAgentDesc& desc) override {
        chooseStunServer();
        std::vector<IceServer> servers = relays_;
        if (!stunServers_.empty()) {
            servers.push_back(stunServers_.front());
        }
        return std::make_unique<Agent>(context(), desc, servers);
    }

    void poll() override {
        runEvents();
        if (!ready()) {
            chooseStunServer();
        }
    }

private:
    /// One for the whole program, since an agent goes on closing after its Ice has gone.
    static GMainContext* context() {
        static GMainContext* const shared = g_main_context_new();
        return shared;
    }

    static void runEvents() {
        const InContext scope(context());
        const gint64 end = g_get_monotonic_time() + pollMicroseconds;
        while (g_main_context_iteration(context(), FALSE) && g_get_monotonic_time() < end) {
        }
    }

    /// An agent can ask only one, so each has had an agent of its own, to see which of them answer.
    void chooseStunServer() {
        for (std::size_t index = 0; index < probes_.size(); ++index) {
            if (probes_[index]->knowsPublicAddress()) {
                std::swap(stunServers_.front(), stunServers_[index]);
                probes_.clear();
            }
        }
    }

    std::vector<IceServer> relays_;
    std::vector<IceServer> stunServers_;
    std::vector<std::unique_ptr<Agent>> probes_;
    gint64 probedBy_ = 0;
};

} // namespace
} // namespace kiln

extern "C" G_MODULE_EXPORT kiln::Ice* kilnCreateIce() {
    g_log_set_default_handler(kiln::logPlainly, nullptr);
    return new kiln::NiceIce;
}
