#pragma once

#include "models/async/TaskScope.h"
#include "models/domain/Progress.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Parts.h"

#include <atomic>

namespace outbox {

// Progress and Cancel for one piece of work. It shows only if the work takes long enough to notice.
class BusyDialog final : public QDialog {
    Q_OBJECT

public:
    BusyDialog(QWidget* parent, const QString& text);
    void reject() override;
    ~BusyDialog() override { m_progress->isCancelled = true; }

    Progress progress() const;

    // Passes the value on, or shows the problem; neither after Cancel.
    template <typename T, typename Take>
    void await(Task<Result<T>> task, Take take) {
        whenDone(std::move(task), this, [this, take](Result<T> result) {
            if (m_progress->isCancelled.exchange(true))
                return;
            hide();
            deleteLater();
            if (result)
                std::move(result).map(take);
            else
                showProblem(parentWidget(), result.error());
        });
    }

private:
    // Shared with the work, which may run on any thread and outlive the dialog.
    struct Shared {
        std::atomic<qint64> done = 0;
        std::atomic<qint64> total = 0;
        std::atomic<bool> isCancelled = false;
    };

    std::shared_ptr<Shared> m_progress = std::make_shared<Shared>();
};

} // namespace outbox
