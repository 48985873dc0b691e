#include "app/demo/EventKinds.h"

namespace outbox::demo {

const std::vector<EventKind>& eventKinds() {
    static const std::vector<EventKind> kinds = [] {
        const QString reverification = u"PLACE_INFORMATION_REVERIFICATION"_s;
        std::vector<EventKind> all{
            {u"EMAIL_VERIFICATION_REQUESTED"_s, u"USER"_s, Handler::Mail, 160},
            {u"PASSWORD_RESET_REQUESTED"_s, u"USER"_s, Handler::Mail, 60},
            {u"MAP_IMAGE_LIKED"_s, u"MAP_IMAGE"_s, Handler::Push, 270, u"NEW_LIKE"_s},
            {reverification + "_REQUESTED"_L1, reverification, Handler::Push, 20, reverification + "_REQUESTED"_L1},
            {reverification + "_REMINDER_REQUESTED"_L1, reverification, Handler::Push, 10,
             reverification + "_REMINDER"_L1},
            {u"S3_OBJECT_DELETE_REQUESTED"_s, u"MAP_IMAGE"_s, Handler::Storage, 110},
            {u"VISIT_EVIDENCE_ORPHAN_DELETE_REQUESTED"_s, u"VISIT_EVIDENCE_UPLOAD"_s, Handler::Storage, 0},
            {u"PROFILE_IMAGE_DELETE_REQUESTED"_s, u"PROFILE_IMAGE_UPLOAD"_s, Handler::Storage, 0},
            {u"PLACE_RECOMMENDATION_RESYNC_REQUESTED"_s, u"MAP_PLACE"_s, Handler::Database, 160},
            {u"PLACE_CONVERSION_RECORDED"_s, u"PLACE_CONVERSION_EVENT"_s, Handler::Database, 150},
            {u"ADMIN_NOTIFICATION_REQUESTED"_s, u"POST_REPORT"_s, Handler::Database, 36},
            {u"PRIVACY_PROCESSING_RECORDED"_s, u"PRIVACY:EXPORT_REQUESTED"_s, Handler::Database, 16}};
        for (const auto name :
             {"EVIDENCE_SUBMITTED"_L1, "VERIFICATION_UPDATED"_L1, "REPORT_SUBMITTED"_L1, "REPORT_DISPUTED"_L1,
              "REPORT_REVIEWED"_L1, "DISPUTE_SUBMITTED"_L1, "DISPUTE_REVIEWED"_L1})
            all.push_back(
                {u"PLACE_INFORMATION_"_s + name, u"PLACE"_s, Handler::None, name == "REPORT_SUBMITTED"_L1 ? 5 : 0});
        for (const auto name : {"CREATED"_L1, "UPDATED"_L1, "EXPIRED"_L1, "CANCELED"_L1})
            all.push_back({u"PLACE_OPERATING_NOTICE_"_s + name, u"PLACE_OPERATING_NOTICE"_s, Handler::None,
                           name == "CREATED"_L1 ? 3 : 0});
        return all;
    }();
    return kinds;
}

const EventKind& kindOf(const QString& type) {
    static const EventKind unhandled{{}, u"PLACE"_s, Handler::None, 0};
    const auto kind = std::ranges::find(eventKinds(), type, &EventKind::type);
    return kind == eventKinds().end() ? unhandled : *kind;
}

} // namespace outbox::demo
