#pragma once

#include "models/async/TaskScope.h"
#include "models/domain/Zone.h"

#include <QWidget>

namespace outbox {

// An incident file in a window of its own, with no account and no network.
class IncidentWindow final : public QWidget {
    Q_OBJECT

public:
    IncidentWindow(Clock& clock, const Zone& zone, const QString& path, QWidget* parent = nullptr);

private:
    TaskScope m_scope;
};

} // namespace outbox
