#pragma once

#include "models/async/Throttle.h"
#include "ui/lists/RelatedFacts.h"
#include "ui/lists/SuccessCoverage.h"
#include "ui/rows/RowBrowser.h"

namespace outbox {

// One of the server's lists, live from the mirror.
class ListBrowser final : public RowBrowser {
    Q_OBJECT

public:
    ListBrowser(const PageContext& context, List list);

protected:
    void showEvent(QShowEvent* event) override;
    void describe(Facts& facts, RowRef ref) override;
    void explainEmptiness() override;
    bool holdsAllSuccesses() const override { return m_successes->isComplete(); }
    std::vector<ExportChoice> exportChoices() override;

private:
    void followMirror();
    void followQuestion();
    void addRetryButtons();
    RowSet retryTargets() const;

    PageContext m_context;
    List m_list;
    Throttle m_following; // A first load changes the table twenty times a second.
    RelatedFacts* m_related;
    SuccessCoverage* m_successes;
    QPushButton* m_lookUp;
};

} // namespace outbox
