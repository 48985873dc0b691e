#include "ui/lists/ListBrowser.h"

#include "models/query/Pushdown.h"
#include "models/query/UserStory.h"
#include "models/store/Documents.h"
#include "models/workspace/Workspace.h"
#include "ui/lists/ListNews.h"
#include "ui/shell/Navigator.h"
#include "ui/widgets/BusyDialog.h"

namespace outbox {
namespace {

constexpr qint64 firstSuccesses = 300;

QString fileNameOf(List list) {
    return list == List::Outbox ? u"outbox"_s : list == List::Deliveries ? u"deliveries"_s : u"audit"_s;
}

// A lone user id, or an email address, which the lookup explains is of no use.
QString userIn(const QString& query) {
    const QString text = query.trimmed();
    return !text.contains(u' ') && (text.contains(u'@') || UserStory::parseUserId(text)) ? text : QString();
}

} // namespace

ListBrowser::ListBrowser(const PageContext& context, List list)
    : RowBrowser(
          context.workspace.scope(),
          [context, list] { return context.workspace.service<MatchReader>().contextFor(list, context.zone); },
          fileNameOf(list)),
      m_context(context), m_list(list), m_reader(context.workspace.service<MatchReader>()),
      m_related(new RelatedFacts(context, list, this)) {
    m_readAll = button(tr("Read all"), this, [this] { readSuccesses(std::nullopt); });
    m_lookUp = button(tr("Look up this user"), this,
                      [this] { emit m_context.navigator.userRequested(userIn(filter().text())); });
    m_coverageText->setMinimumWidth(1);
    m_footer->addLayout(hbox({m_coverageText, m_readAll, gap, m_lookUp}));
    m_lookUp->hide();
    filter().addTool(menuButton(tr("Views"), [this](QMenu& menu) { fillViews(menu); }));
    if (list == List::Outbox)
        addRetryButtons();

    Workspace& workspace = context.workspace;
    connect(&workspace.mirror(), &Mirror::readableChanged, this,
            [this] { setTable(m_context.workspace.mirror().table(m_list)); });
    connect(&workspace.mirror(), &Mirror::tableChanged, this, &ListBrowser::followMirror);
    connect(&workspace.sync(), &Sync::stateChanged, this, [this] {
        if (isVisible() && grid().view().rows.empty())
            showSummary();
    });
    connect(&workspace.sync(), &Sync::refreshed, this, [this] {
        if (!isVisible())
            return;
        showDetail(); // An email's minutes run out.
        if (m_coverage && !*m_coverage)
            readSuccesses(firstSuccesses);
    });
    connect(m_related, &RelatedFacts::changed, this, &ListBrowser::showDetail);
    connect(this, &RowBrowser::questionChanged, this, &ListBrowser::reviewSearches);
    showCoverage();
}

void ListBrowser::showEvent(QShowEvent*) {
    setTable(m_context.workspace.mirror().table(m_list));
    reviewSearches();
}

// A first load changes the table twenty times a second.
void ListBrowser::followMirror() {
    if (!isVisible() || std::exchange(m_isFollowDue, true))
        return;
    m_context.workspace.clock().callAfter(table()->size() == 0 ? 0ms : 200ms, this, [this] {
        m_isFollowDue = false;
        setTable(m_context.workspace.mirror().table(m_list));
    });
}

void ListBrowser::reviewSearches() {
    const std::optional<Query> query = filter().query();
    m_lookUp->setVisible(m_list != List::Audit && !userIn(filter().text()).isEmpty());
    m_searches = query && !isLimited() ? pushDownSuccesses(*query, m_list) : std::vector<ServerFilter>();
    const bool isKnown =
        m_searches == m_covered && m_coverage && *m_coverage && m_context.workspace.now() - m_coveredAt < 1min;
    if (!isKnown) {
        m_coverage.reset();
        m_context.workspace.clock().callAfter(350ms, this, [this, reading = ++m_reading] {
            if (reading == m_reading && isVisible() && !m_searches.empty())
                readSuccesses(firstSuccesses);
        });
    }
    showCoverage();
}

void ListBrowser::readSuccesses(std::optional<qint64> atMost) {
    const auto keep = [this, reading = ++m_reading,
                       began = m_context.workspace.now()](const Result<Coverage>& coverage) {
        if (reading != m_reading)
            return;
        m_coverage = coverage;
        m_covered = m_searches;
        m_coveredAt = began;
        showCoverage();
    };
    const Query query = filter().query().value_or(Query());
    if (atMost) {
        whenDone(m_reader.readSuccesses(m_list, query, atMost), this, keep);
        return;
    }
    auto* busy = new BusyDialog(this, tr("Reading the successful rows…"));
    busy->await(m_reader.readSuccesses(
                    m_list, query, atMost,
                    [progress = busy->progress()](ReadProgress now) { return progress->report(now.read, now.total); }),
                keep);
}

void ListBrowser::showCoverage() {
    const QString time = m_context.zone.dateTimeText(m_coveredAt).right(8);
    const bool isPartial = !m_searches.empty() && m_coverage && *m_coverage && !(*m_coverage)->isComplete;
    m_readAll->setVisible(isPartial);
    m_coverageText->setText(m_searches.empty() ? QString()
                            : !m_coverage      ? tr("Reading successful rows from the server…")
                            : !*m_coverage ? tr("Successful rows are missing. %1").arg(m_coverage->error().summary())
                            : isPartial    ? tr("Of %L1 successful rows, only the newest %L2 were searched.")
                                              .arg((*m_coverage)->total)
                                              .arg((*m_coverage)->read)
                                        : tr("Successful rows are included as of %1.").arg(time));
    showSummary();
}

void ListBrowser::describe(Facts& facts, RowRef ref) {
    m_related->describe(facts, *table(), ref);
}

void ListBrowser::explainEmptiness() {
    const bool lacksSuccesses = !m_searches.empty() && !holdsAllSuccesses();
    const Absence none{u"search"_s,
                       grid().isAnswering() || table() != m_context.workspace.mirror().table(m_list)
                           ? tr("Searching…")
                           : tr("No rows match"),
                       lacksSuccesses ? tr("Not all successful rows have been searched.") : QString()};
    const Absence absence = absenceOf(m_context.workspace, m_list).value_or(none);
    grid().setEmptyState(absence.icon, absence.title, absence.text);
}

std::vector<ExportChoice> ListBrowser::exportChoices() {
    std::vector<ExportChoice> choices = RowBrowser::exportChoices();
    const std::optional<Query> query = filter().query();
    if (!query || isLimited() || (m_searches.empty() && m_context.workspace.sync().state(m_list).isComplete))
        return choices;
    const auto readAll = [this, query](const std::function<void(SheetMaker)>& take) {
        auto* busy = new BusyDialog(this, tr("Reading every matching row…"));
        busy->await(m_reader.readAll(m_list, *query,
                                     [progress = busy->progress()](ReadProgress now) {
                                         return progress->report(now.read, now.total);
                                     }),
                    [take](RowSet rows) { take(sheetOf(std::move(rows))); });
    };
    choices.insert(choices.begin() + (grid().selectedCount() > 1 ? 1 : 0),
                   {tr("Every matching row on the server"), readAll});
    return choices;
}

RowSet ListBrowser::retryTargets() const {
    if (grid().selectedCount() > 1)
        return grid().selection();
    const std::optional<RowRef> open = openKey() ? table()->find(*openKey()) : std::nullopt;
    return {table(), open && table()->row<OutboxEvent>(*open).isFailed() ? RowRefs{*open} : RowRefs()};
}

void ListBrowser::addRetryButtons() {
    QPushButton* chosen =
        primary(button({}, this, [this] { emit m_context.navigator.retryRequested(retryTargets()); }));
    QPushButton* all = button(tr("Retry all matching…"), this, [this] {
        if (!grid().isAnswering())
            emit m_context.navigator.retryRequested(grid().view());
    });
    m_detailButtons->addLayout(hbox({{chosen, 1}, all}));
    const auto review = [=, this] {
        const QString obstacle = retryObstacle(m_context.workspace);
        const qsizetype selected = grid().selectedCount();
        const Facets& facets = grid().view().facets;
        const bool hasFailed = facets.contains(Field::Status) &&
                               facets.at(Field::Status).contains(event_status::failed) && !grid().view().rows.empty();
        chosen->setText(selected > 1 ? tr("Retry %L1 selected…").arg(selected) : tr("Retry…"));
        chosen->setShortcut(Qt::CTRL | Qt::Key_R);
        chosen->setEnabled(obstacle.isEmpty() && (selected > 1 || !retryTargets().rows.empty()));
        all->setEnabled(obstacle.isEmpty() && hasFailed && m_context.workspace.sync().state(m_list).isComplete);
        chosen->setToolTip(obstacle.isEmpty() ? QString() : asTooltip(obstacle));
    };
    all->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    connect(&grid(), &RowGrid::viewChanged, this, review);
    connect(&grid(), &RowGrid::selectionChosen, this, review);
    connect(this, &RowBrowser::rowOpened, this, review);
    connect(&m_context.workspace.sync(), &Sync::stateChanged, this, review);
    review();
}

void ListBrowser::fillViews(QMenu& menu) {
    Documents& documents = m_context.workspace.documents();
    const QString kind = "view-"_L1 + fileNameOf(m_list);
    const QStringList names = documents.all(kind).keys();
    for (const QString& name : names)
        menu.addAction(withoutMnemonic(name), this,
                       [=, this, &documents] { showQuery(documents.get(kind, name)["query"_L1].toString()); });
    menu.addSeparator();
    const bool canKeep = !m_context.workspace.readOnlyReason();
    menu.addAction(tr("Save this filter as a view…"), this,
                   [=, this, &documents] {
                       askForText(this, tr("Save view"), tr("Name. A view of the same name is replaced."), {},
                                  [=, this, &documents](const QString& name) {
                                      documents.put(kind, name, {{u"query"_s, filter().text()}});
                                  });
                   })
        ->setEnabled(canKeep && filter().query());
    QMenu* removal = menu.addMenu(tr("Delete view"));
    removal->setEnabled(canKeep && !names.isEmpty());
    for (const QString& name : names)
        removal->addAction(withoutMnemonic(name), this, [=, &documents] { documents.remove(kind, name); });
}

} // namespace outbox
