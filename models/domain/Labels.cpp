#include "models/domain/Labels.h"

#include "models/domain/Language.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace outbox {
namespace {

struct WireLabel {
    Vocabulary vocabulary;
    QLatin1StringView value;
    const char* label;
};

constexpr WireLabel wireLabels[] = {
    {Vocabulary::EventStatus, "PENDING"_L1, QT_TRANSLATE_NOOP("Labels", "Pending")},
    {Vocabulary::EventStatus, "PROCESSING"_L1, QT_TRANSLATE_NOOP("Labels", "Processing")},
    {Vocabulary::EventStatus, "RETRY"_L1, QT_TRANSLATE_NOOP("Labels", "Awaiting retry")},
    {Vocabulary::EventStatus, "SUCCEEDED"_L1, QT_TRANSLATE_NOOP("Labels", "Succeeded")},
    {Vocabulary::EventStatus, "FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Failed")},
    {Vocabulary::DeliveryStatus, "SUCCEEDED"_L1, QT_TRANSLATE_NOOP("Labels", "Sent")},
    {Vocabulary::DeliveryStatus, "FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Send failed")},
    {Vocabulary::DeliveryStatus, "RETRY_SCHEDULED"_L1, QT_TRANSLATE_NOOP("Labels", "Retry scheduled")},
    {Vocabulary::DeliveryStatus, "FINAL_FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Finally failed")},
    {Vocabulary::Channel, "FCM"_L1, QT_TRANSLATE_NOOP("Labels", "App push")},
    {Vocabulary::Channel, "EMAIL"_L1, QT_TRANSLATE_NOOP("Labels", "Email")},
    {Vocabulary::EventType, "EMAIL_VERIFICATION_REQUESTED"_L1, QT_TRANSLATE_NOOP("Labels", "Verification email")},
    {Vocabulary::EventType, "PASSWORD_RESET_REQUESTED"_L1, QT_TRANSLATE_NOOP("Labels", "Password reset email")},
    {Vocabulary::EventType, "MAP_IMAGE_LIKED"_L1, QT_TRANSLATE_NOOP("Labels", "Like push")},
    {Vocabulary::EventType, "PLACE_INFORMATION_REVERIFICATION_REQUESTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Reverification push")},
    {Vocabulary::EventType, "PLACE_INFORMATION_REVERIFICATION_REMINDER_REQUESTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Reverification reminder push")},
    {Vocabulary::EventType, "S3_OBJECT_DELETE_REQUESTED"_L1, QT_TRANSLATE_NOOP("Labels", "File deletion")},
    {Vocabulary::EventType, "VISIT_EVIDENCE_ORPHAN_DELETE_REQUESTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Unused visit evidence cleanup")},
    {Vocabulary::EventType, "PROFILE_IMAGE_DELETE_REQUESTED"_L1, QT_TRANSLATE_NOOP("Labels", "Profile image cleanup")},
    {Vocabulary::EventType, "PLACE_RECOMMENDATION_RESYNC_REQUESTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Recommendation resync")},
    {Vocabulary::EventType, "PLACE_CONVERSION_RECORDED"_L1, QT_TRANSLATE_NOOP("Labels", "Place conversion record")},
    {Vocabulary::EventType, "ADMIN_NOTIFICATION_REQUESTED"_L1, QT_TRANSLATE_NOOP("Labels", "Admin notification")},
    {Vocabulary::EventType, "PRIVACY_PROCESSING_RECORDED"_L1, QT_TRANSLATE_NOOP("Labels", "Privacy history record")},
    {Vocabulary::EventType, "PLACE_INFORMATION_EVIDENCE_SUBMITTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place evidence submitted")},
    {Vocabulary::EventType, "PLACE_INFORMATION_VERIFICATION_UPDATED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place verification updated")},
    {Vocabulary::EventType, "PLACE_INFORMATION_REPORT_SUBMITTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place report submitted")},
    {Vocabulary::EventType, "PLACE_INFORMATION_REPORT_DISPUTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place report disputed")},
    {Vocabulary::EventType, "PLACE_INFORMATION_REPORT_REVIEWED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place report reviewed")},
    {Vocabulary::EventType, "PLACE_INFORMATION_DISPUTE_SUBMITTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place dispute submitted")},
    {Vocabulary::EventType, "PLACE_INFORMATION_DISPUTE_REVIEWED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Place dispute reviewed")},
    {Vocabulary::EventType, "PLACE_OPERATING_NOTICE_CREATED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Operating notice created")},
    {Vocabulary::EventType, "PLACE_OPERATING_NOTICE_UPDATED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Operating notice updated")},
    {Vocabulary::EventType, "PLACE_OPERATING_NOTICE_EXPIRED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Operating notice expired")},
    {Vocabulary::EventType, "PLACE_OPERATING_NOTICE_CANCELED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Operating notice cancelled")},
    {Vocabulary::NotificationType, "NEW_LIKE"_L1, QT_TRANSLATE_NOOP("Labels", "New like")},
    {Vocabulary::NotificationType, "NEW_HOTPLACE"_L1, QT_TRANSLATE_NOOP("Labels", "New hot place")},
    {Vocabulary::NotificationType, "PLACE_INFORMATION_REVERIFICATION_REQUESTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Reverification request")},
    {Vocabulary::NotificationType, "PLACE_INFORMATION_REVERIFICATION_REMINDER"_L1,
     QT_TRANSLATE_NOOP("Labels", "Reverification reminder")},
    {Vocabulary::NotificationType, "ADMIN_REPORT_RECEIVED"_L1, QT_TRANSLATE_NOOP("Labels", "Report received")},
    {Vocabulary::NotificationType, "ADMIN_REPORT_PROCESSED"_L1, QT_TRANSLATE_NOOP("Labels", "Report processed")},
    {Vocabulary::NotificationType, "ADMIN_DUPLICATE_PLACE_DETECTED"_L1,
     QT_TRANSLATE_NOOP("Labels", "Duplicate place found")},
    {Vocabulary::NotificationType, "ADMIN_USER_SANCTION"_L1, QT_TRANSLATE_NOOP("Labels", "User sanction")},
    {Vocabulary::DeliveryError, "FCM_INVALID_TOKEN"_L1, QT_TRANSLATE_NOOP("Labels", "Invalid device token")},
    {Vocabulary::DeliveryError, "FCM_SEND_FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Push not sent")},
    {Vocabulary::DeliveryError, "POSTMARK_SEND_FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Mail provider refused")},
    {Vocabulary::DeliveryError, "POSTMARK_IO_ERROR"_L1, QT_TRANSLATE_NOOP("Labels", "Mail provider unreachable")},
    {Vocabulary::DeliveryError, "EMAIL_SEND_FAILED"_L1, QT_TRANSLATE_NOOP("Labels", "Email not sent")},
    {Vocabulary::DeliveryError, "EMAIL_PAYLOAD_INVALID"_L1, QT_TRANSLATE_NOOP("Labels", "Invalid email data")},
    {Vocabulary::DeliveryError, "EMAIL_REQUEST_STALE"_L1, QT_TRANSLATE_NOOP("Labels", "Request expired")},
};

} // namespace

QString labelOf(Vocabulary vocabulary, const QString& value) {
    for (const WireLabel& entry : wireLabels) {
        if (entry.vocabulary == vocabulary && entry.value == value)
            return QCoreApplication::translate("Labels", entry.label);
    }
    return value;
}

QString eventTypeLabel(const QString& eventType) {
    return eventType.isEmpty() ? QCoreApplication::translate("Labels", "Type unknown")
                               : labelOf(Vocabulary::EventType, eventType);
}

QStringList labelsOf(Vocabulary vocabulary, const QString& value) {
    QStringList labels;
    for (const Language language : allLanguages) {
        const LanguageScope speaking(language);
        labels.append(labelOf(vocabulary, value));
    }
    return labels;
}

QStringList knownValues(Vocabulary vocabulary) {
    QStringList values;
    for (const WireLabel& entry : wireLabels) {
        if (entry.vocabulary == vocabulary)
            values.append(entry.value);
    }
    return values;
}

} // namespace outbox
