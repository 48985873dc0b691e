#pragma once

#include "models/async/TaskScope.h"
#include "ui/widgets/Banner.h"

#include <QLineEdit>

namespace outbox {

class Connection;

// Asks for a password and signs the connection in. Accepted once it has.
class SignInDialog final : public QDialog {
    Q_OBJECT

public:
    SignInDialog(Connection& connection, QWidget* parent);

private:
    void signIn();

    Connection& m_connection;
    QLineEdit* m_username = new QLineEdit;
    QLineEdit* m_password = new QLineEdit;
    Banner* m_problem = new Banner;
    QPushButton* m_submit;
};

} // namespace outbox
