#pragma once

#include <string>
#include <vector>

namespace outbox {

// See DatabaseOptions::migrations.
std::vector<std::string> mirrorMigrations();
std::vector<std::string> recordsMigrations();

} // namespace outbox
