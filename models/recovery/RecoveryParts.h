#pragma once

namespace outbox {

class AdminApi;
class HttpClient;
class Journal;
class ListReader;
class Mirror;
class Session;
class TaskScope;

// What every part of recovery works with.
struct RecoveryParts {
    TaskScope& scope;
    HttpClient& http;
    Session& session;
    AdminApi& api;
    Mirror& mirror;
    ListReader& reader;
    Journal& journal;
};

} // namespace outbox
