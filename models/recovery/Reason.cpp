#include "models/recovery/Reason.h"

#include <algorithm>

namespace outbox {

Result<Reason> Reason::parse(QString text) {
    const auto isInvisible = [](QChar c) {
        return c.isSpace() || c.category() == QChar::Other_Control || c.category() == QChar::Other_Format;
    };
    if (std::all_of(text.cbegin(), text.cend(), isInvisible))
        return invalid(tr("Write a reason. It goes into the server's audit log."));
    if (text.size() > longest)
        return invalid(
            tr("The reason is %1 characters long; the server takes at most %2.").arg(text.size()).arg(longest));
    if (text.contains(QChar::Null) || !text.isValidUtf16())
        return invalid(tr("The reason holds a character that the server cannot store."));
    return Reason(std::move(text));
}

} // namespace outbox
