#pragma once

#include "models/recovery/Run.h"

#include <deque>
#include <map>

namespace outbox {

// Decides which of a run's waiting events may go next. A group's rest follows only when its trial has succeeded.
// Each start or resume begins with new trials.
class Trials {
public:
    static constexpr int trialSize = 3;

    // With `acceptsInconclusive`, a trial passes on events that succeeded even if no delivery did.
    Trials(const Run& run, bool acceptsInconclusive);

    // Takes in the results so far. Call it before the three below.
    void review();

    // Positions, trials first.
    std::vector<int> next(size_t most) const;

    bool haveFailuresReturned() const;

    // Why what is left will never be released, once nothing else can go.
    std::optional<PauseCause> deadEnd() const;

    void noteSent(int position);

private:
    enum class Stage { Trying, Passed, Failed, Inconclusive };

    struct Group {
        Stage stage = Stage::Trying;
        size_t allowed = trialSize;
        std::deque<int> waiting;
        std::vector<int> trial;
    };

    void judge(Group& group) const;

    const Run& m_run;
    bool m_acceptsInconclusive;
    std::map<int, Group> m_groups;
    std::deque<int> m_latest; // Sent after their group had passed.
};

} // namespace outbox
