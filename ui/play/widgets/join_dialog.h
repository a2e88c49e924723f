#pragma once

#include "core/net/discovery.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QSettings;

namespace wuzi {

/// Lists the games that wait on the local network, and takes an address and a code.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes over `finder`.
    JoinDialog(net::Finder* finder, QSettings& settings, QWidget* parent);

    /// Empty while the address or the code is missing.
    std::optional<net::Ticket> ticket() const;
    /// For another try after the host has refused `code`.
    void markWrongCode(const QString& code);

private:
    void listGames(const QList<net::Sighting>& sightings);
    void mark(QLineEdit* field, const QString& advice);
    void tryToAccept(QSettings& settings);

    QListWidget* m_games;
    QLineEdit* m_address;
    QLineEdit* m_code;
    QLineEdit* m_name;
    QLabel* m_advice;
};

} // namespace wuzi
