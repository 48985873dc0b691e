#include "ui/lists/SavedViews.h"

#include "models/store/Documents.h"
#include "models/workspace/Workspace.h"
#include "ui/widgets/Messages.h"

#include <QMenu>

namespace outbox {
namespace {

struct SavedViews {
    Q_DECLARE_TR_FUNCTIONS(SavedViews)

public:
    RowBrowser* browser;
    Workspace* workspace;
    QString kind;

    void fill(QMenu& menu) const {
        Documents* documents = &workspace->documents();
        const QMap<QString, QJsonObject> views = documents->all(kind);
        for (const auto& [name, view] : views.asKeyValueRange())
            menu.addAction(withoutMnemonic(name), browser,
                           [*this, query = view["query"_L1].toString()] { browser->showQuery(query); });
        menu.addSeparator();

        const bool canKeep = !workspace->readOnlyReason();
        menu.addAction(tr("Save this filter as a view…"), browser, [*this] { save(); })
            ->setEnabled(canKeep && browser->filter().query() && !browser->isLimited());
        QMenu* removal = menu.addMenu(tr("Delete view"));
        removal->setEnabled(canKeep && !views.isEmpty());
        for (const QString& name : views.keys())
            removal->addAction(withoutMnemonic(name), browser,
                               [documents, kind = kind, name] { documents->remove(kind, name); });
    }

    void save() const {
        askForText(browser, tr("Save view"), tr("Name. A view of the same name is replaced."), {},
                   [*this](const QString& name) {
                       workspace->documents().put(kind, name, {{u"query"_s, browser->filter().text()}});
                   });
    }
};

} // namespace

QPushButton* savedViewsButton(RowBrowser* browser, Workspace& workspace, List list) {
    return menuButton(SavedViews::tr("Views"), [views = SavedViews{browser, &workspace, "view-"_L1 + nameOf(list)}](
                                                   QMenu& menu) { views.fill(menu); });
}

} // namespace outbox
