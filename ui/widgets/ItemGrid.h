#pragma once

#include "models/domain/Schema.h"
#include "models/domain/Zone.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/Grid.h"

namespace outbox {

struct GridCell {
    QString text;
    std::optional<Tone> tone;
    QString secondLine;
    QList<int> trend;

    // A number or a time is exported as one, and anything else as it is shown.
    ColumnKind kind = ColumnKind::Text;
    Cell value;

    static GridCell ofCount(std::optional<qint64> count);
    static GridCell ofTime(Instant time, const Zone& zone);
};

// A table of items that live elsewhere: groups, runs, codes. It asks only for the rows on screen.
class ItemGrid final : public Grid {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        int characters; // 0: takes the spare room.
    };
    // Offers the rows for export in the table's context menu. The owner keeps the export going if the table goes.
    void allowExport(QWidget* owner, TaskScope& scope, const Zone& zone);

    using RowSource = std::function<std::vector<GridCell>(int row)>;

    ItemGrid(const QString& accessibleName, const std::vector<Heading>& headings, int linesPerRow = 1);

    // Keeps the scroll position. `current` is the row to be selected afterwards, or -1.
    void setRows(qsizetype count, RowSource source, qsizetype current = -1);
    int currentRow() const;

signals:
    void currentRowChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* m_model;
    bool m_isResetting = false;
};

} // namespace outbox
