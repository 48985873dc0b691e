#include "models/domain/Language.h"
#include "models/incident/ReportFile.h"

#include <QRegularExpression>

namespace outbox {
namespace {

constexpr size_t mostMarkdownRows = 50;

// One line that no wiki reads as markup, a link or a mention.
QString plainMarkdown(const QString& text) {
    static const QRegularExpression mark(
        uR"(([\\`*\[\]<>|#~&!$@{}]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]))"_s);
    return text.simplified()
        .removeIf([](QChar c) { return c.category() == QChar::Other_Control; })
        .replace(mark, uR"(\\1)"_s);
}

QString markdownRow(const QString& left, const QString& right) {
    return u"| %1 | %2 |\n"_s.arg(plainMarkdown(left), plainMarkdown(right));
}

QString markdownTable(const QString& heading, const QString& left, const QString& right) {
    return u"\n## %1\n\n%2|---|---|\n"_s.arg(heading, markdownRow(left, right));
}

} // namespace

QString markdownOf(const Report& report) {
    const QLocale locale = currentLocale();
    QString out = u"# %1\n\n%2\n"_s.arg(plainMarkdown(report.incident.title), report.subtitle);
    out += markdownTable(Report::tr("Summary"), Report::tr("Figure"), Report::tr("Value"));
    for (const Report::Figure& figure : report.figures)
        out += markdownRow(figure.label, figure.value);
    if (!report.timeline.empty())
        out += markdownTable(Report::tr("Timeline"), Report::tr("Time"), Report::tr("What happened"));
    for (const Report::Moment& moment : report.timeline)
        out += markdownRow(report.zone.dateTimeText(moment.at), moment.text);
    for (const auto& [heading, ranking] : report.rankings()) {
        if (!ranking->entries.empty())
            out += markdownTable(heading, Report::tr("Kind"), Report::tr("Count"));
        for (const Ranking::Entry& entry : ranking->topped(mostMarkdownRows).entries)
            out += markdownRow(entry.label, locale.toString(entry.count));
    }
    const TimeChart& chart = report.charts.overTime;
    if (!chart.isEmpty())
        out += markdownTable(Report::tr("Failures over time"), Report::tr("From"), Report::tr("Count"));
    for (size_t bucket = 0; bucket < chart.bucketCount(); ++bucket) {
        if (chart.total(bucket) > 0)
            out += markdownRow(report.zone.dateTimeText(chart.edges[bucket]),
                               locale.toString(qRound64(chart.total(bucket))));
    }
    if (!report.incident.notes.trimmed().isEmpty())
        out += u"\n## %1\n"_s.arg(Report::tr("Notes"));
    for (const QString& line : report.incident.notes.split(u'\n', Qt::SkipEmptyParts))
        out += u'\n' + plainMarkdown(line) + u'\n';
    if (!report.incident.actions.empty())
        out += u"\n## %1\n\n"_s.arg(Report::tr("Action items"));
    for (const ActionItem& action : report.incident.actions)
        out += (action.isDone ? u"- [x] "_s : u"- [ ] "_s) + plainMarkdown(action.text) + u'\n';
    out += u"\n## %1\n\n"_s.arg(Report::tr("About these figures"));
    for (const QString& caveat : report.caveats)
        out += "- "_L1 + plainMarkdown(caveat) + u'\n';
    return out;
}

} // namespace outbox
