#pragma once

#include "core/net/discovery.h"
#include "core/net/surroundings.h"
#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSettings;

namespace wuzi {

/// Takes a code of either kind. Only where several games wait nearby does it ask which is meant.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(const net::Surroundings& surroundings, QSettings& settings, QWidget* parent);

    /// In place of the name that was typed last, unless `name` is empty.
    void suggestName(const QString& name);

    /// Empty while the field holds no code.
    std::optional<net::Ticket> ticket() const;
    QString typed() const;
    /// For another try after the host has refused the code in `text`.
    void markWrongCode(const QString& text);

private:
    /// Whether the code is for a game nearby, and several might be meant.
    bool needsChoice() const;
    void listGames();
    void showAdvice();
    void mark(QWidget* field, const QString& advice);
    void tryToAccept();

    QSettings& m_settings;
    QUrl m_server;
    net::Finder m_finder;
    QFormLayout* m_form;
    QLineEdit* m_code;
    QListWidget* m_games;
    QLineEdit* m_name;
    QLabel* m_advice;
};

} // namespace wuzi
