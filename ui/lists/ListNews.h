#pragma once

#include "models/sync/Sync.h"
#include "ui/shell/Page.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Grid.h"

namespace outbox {

// Says when a list is not whole and fresh: loading, paused, stale or failing.
class ListNews final : public Banner {
    Q_OBJECT

public:
    ListNews(const PageContext& context, std::vector<List> lists);

private:
    void review();

    PageContext m_context;
    std::vector<List> m_lists;
};

} // namespace outbox
