#pragma once

#include "models/query/MatchReader.h"
#include "ui/lists/RelatedFacts.h"
#include "ui/rows/RowBrowser.h"

namespace outbox {

// One of the server's lists, live from the mirror. It fetches the successful rows that its query admits, and says
// how many of them it covers.
class ListBrowser final : public RowBrowser {
    Q_OBJECT

public:
    ListBrowser(const PageContext& context, List list);

protected:
    void showEvent(QShowEvent* event) override;
    void describe(Facts& facts, RowRef ref) override;
    void explainEmptiness() override;
    bool holdsAllSuccesses() const override {
        return m_coverage && *m_coverage && (*m_coverage)->isComplete && !m_searches.empty();
    }
    std::vector<ExportChoice> exportChoices() override;

private:
    void followMirror();
    void reviewSearches();
    void readSuccesses(std::optional<qint64> atMost);
    void showCoverage();
    void addRetryButtons();
    void fillViews(QMenu& menu);
    RowSet retryTargets() const;

    PageContext m_context;
    List m_list;
    MatchReader& m_reader;
    RelatedFacts* m_related;
    QLabel* m_coverageText = label({}, "muted");
    QPushButton* m_readAll;
    QPushButton* m_lookUp;
    std::vector<ServerFilter> m_searches; // For the successes that the query admits.
    std::vector<ServerFilter> m_covered;
    std::optional<Result<Coverage>> m_coverage;
    Instant m_coveredAt;
    int m_reading = 0;
    bool m_isFollowDue = false;
};

} // namespace outbox
