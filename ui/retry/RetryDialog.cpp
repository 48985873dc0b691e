#include "ui/retry/RetryDialog.h"

#include "models/api/Session.h"
#include "models/domain/Labels.h"
#include "models/workspace/Profile.h"
#include "models/workspace/Workspace.h"
#include "ui/retry/RunDialog.h"
#include "ui/theme/Tones.h"
#include "ui/widgets/BusyDialog.h"
#include "ui/widgets/Pill.h"

namespace outbox {
namespace {

constexpr qsizetype largestRecordedAtOnce = 10'000; // In about a tenth of a second.

} // namespace

void RetryDialog::propose(const PageContext& context, QWidget* parent, const RowSet& events) {
    // A double click must not make two dialogs.
    if (parent->findChild<RetryDialog*>() || parent->findChild<BusyDialog*>(u"planning"_s))
        return;
    auto* busy = new BusyDialog(parent, tr("Checking the events with the server…"));
    busy->setObjectName("planning");
    busy->await(context.workspace.recovery().plan(events.table, events.rows), [=](RunPlan plan) {
        if (plan.events.empty())
            return showNotice(parent, tr("None of these events is FAILED."));
        const bool isOne = plan.events.size() == 1;
        present(new RetryDialog(context, parent, std::move(plan)), isOne ? tr("Retry event") : tr("Recovery run"),
                {660, 610});
    });
}

RetryDialog::RetryDialog(const PageContext& context, QWidget* parent, RunPlan plan)
    : QDialog(parent), m_context(context), m_plan(shareLarge(std::move(plan))), m_job(context.workspace.scope()),
      m_confirm(primary(button(tr("Request retry"), this, [this] { confirm(); }))) {
    const Profile& profile = context.workspace.profile();
    const bool isDemo = context.workspace.mode() == WorkspaceMode::Demo;
    auto* server =
        new Pill(profile.isProduction ? Tone::Warning : Tone::Neutral, isDemo                 ? tr("Demo")
                                                                       : profile.isProduction ? tr("Production")
                                                                                              : tr("Not production"));
    QPushButton* cancel = cancelButton(this);
    m_reason->setPlaceholderText(tr("What was fixed? This goes into the server's audit log."));
    m_reason->setTabChangesFocus(true);
    m_reason->setFixedHeight(3 * fontMetrics().height() + 8);
    m_count->setMaximumWidth(110);
    m_facts->setNameWidth(24);
    m_confirm->setObjectName("confirm");
    m_acknowledged->setObjectName("acknowledged");
    setLayout(padded(vbox(
        {hbox({server,
               {paragraph(tr("%1 as %2").arg(profile.server.toString(), context.workspace.session().account().username),
                          "muted"),
                1}}),
         {m_facts, 1},
         m_overrideBox,
         hbox({label(tr("Reason"), "heading"), gap, m_length}),
         m_reason,
         m_consequences,
         m_acknowledged,
         hbox({m_countPrompt, m_count, gap}),
         m_problem,
         hbox({gap, cancel, m_confirm})})));
    cancel->setDefault(true);
    m_count->hide();
    m_reason->setFocus();
    connect(m_reason, &QPlainTextEdit::textChanged, this, &RetryDialog::review);
    connect(m_count, &QLineEdit::textChanged, this, &RetryDialog::review);
    connect(m_acknowledged, &QCheckBox::toggled, this, &RetryDialog::review);
    replan();
}

std::set<Verdict> RetryDialog::overridden() const {
    std::set<Verdict> verdicts;
    for (const auto& [verdict, box] : m_overrides) {
        if (box->isChecked())
            verdicts.insert(verdict);
    }
    return verdicts;
}

void RetryDialog::replan() {
    m_summary.reset();
    m_acknowledged->setChecked(false); // It was given for other consequences.
    review();
    m_job.restart([plan = m_plan, verdicts = overridden()] { return plan->summary(verdicts); },
                  [this](PlanSummary summary) {
                      m_summary = std::move(summary);
                      QWidget* previous = m_facts;
                      for (const auto& [verdict, count] : m_summary->objections) {
                          if (QCheckBox*& box = m_overrides[verdict]; !box) {
                              m_overrideBox->addWidget(box = new QCheckBox(overrideWarning(verdict, count)));
                              setTabOrder(std::exchange(previous, box), box);
                              connect(box, &QCheckBox::toggled, this, &RetryDialog::replan);
                          }
                      }
                      Facts facts;
                      m_plan->events.size() == 1 ? describeOne(facts) : describeMany(facts);
                      m_facts->showFacts(std::move(facts));
                      m_consequences->setText(m_summary->included > 0 ? tr("This %1.").arg(m_summary->consequences())
                                                                      : tr("Advice leaves nothing to retry."));
                      m_count->setVisible(m_context.workspace.profile().isProduction &&
                                          m_summary->included > RunPlan::largestWithoutTypedCount);
                      m_countPrompt->setText(
                          m_count->isHidden() ? QString()
                                              : tr("This is production. Type %1 to confirm:").arg(m_summary->included));
                      review();
                  });
}

void RetryDialog::describeOne(Facts& facts) const {
    const PlannedEvent& planned = m_plan->events.front();
    const OutboxEvent& event = planned.event;
    facts.title(eventTypeLabel(event.eventType))
        .field(tr("Event id"), event.eventId)
        .field(tr("Aggregate"), event.aggregateType + u' ' + event.aggregateId)
        .field(tr("Failed at"), m_context.zone.dateTimeText(event.updatedAt))
        .quote(event.lastError.value_or(tr("No error recorded")))
        .heading(tr("What a retry does"))
        .text(effectText(event.eventType))
        .status(toneOf(planned.advice.verdict), planned.advice.label(), planned.advice.explanation());
}

void RetryDialog::describeMany(Facts& facts) const {
    facts.title(tr("%Ln event(s) will be retried", nullptr, m_summary->included));
    if (m_summary->included > 0)
        facts.aside(
            tr("It takes about %1, or longer if the worker is busy. Each group starts with a trial of up to 3 events, and the run pauses itself if they fail.")
                .arg(durationText(m_summary->duration)));
    bool wasIncluded = true;
    for (const PlanSummary::Line& line : m_summary->lines) {
        if (std::exchange(wasIncluded, line.isIncluded) && !line.isIncluded)
            facts.heading(tr("Left out by advice: %L1").arg(m_summary->leftOut));
        facts.status(toneOf(line.verdict), verdictLabel(line.verdict),
                     u"%1 × %2"_s.arg(eventTypeLabel(line.eventType), countText(line.count)));
        facts.aside(line.isIncluded ? effectText(line.eventType)
                                    : Advice{line.verdict, effectOf(line.eventType)}.explanation());
    }
    if (m_plan->notFailed > 0)
        facts.heading(tr("Not FAILED, and so ignored: %L1").arg(m_plan->notFailed));
}

bool RetryDialog::review() {
    const QString text = m_reason->toPlainText();
    const Result<Reason> reason = Reason::parse(text);
    m_length->setText(reason || text.trimmed().isEmpty() ? u"%1 / %2"_s.arg(text.size()).arg(Reason::longest)
                                                         : reason.error().message());
    const bool isCounted =
        m_summary &&
        (m_count->isHidden() ||
         m_count->text().normalized(QString::NormalizationForm_KC).remove(u',').toInt() == m_summary->included);
    const bool isReady =
        !m_isConfirming && reason && isCounted && m_summary->included > 0 && m_acknowledged->isChecked();
    m_confirm->setEnabled(isReady);
    return isReady;
}

void RetryDialog::confirm() {
    if (!review())
        return;
    m_isConfirming = true;
    if (m_plan->events.size() > largestRecordedAtOnce)
        m_problem->say(Tone::Active, tr("Writing the run to the journal…"));
    review();
    whenDone(m_context.workspace.recovery().confirm(*m_plan, *Reason::parse(m_reason->toPlainText()), overridden()),
             this, [this](const Result<QString>& runId) {
                 if (runId) {
                     accept();
                     return showRun(m_context, parentWidget(), *runId);
                 }
                 m_isConfirming = false;
                 m_problem->say(runId.error(), tr("Nothing was sent."));
                 review();
             });
}

// Once confirmed, Cancel would be a lie.
void RetryDialog::reject() {
    if (!m_isConfirming)
        QDialog::reject();
}

} // namespace outbox
