#pragma once

#include "core/net/ticket.h"
#include "ui/kit/widget_style.h"

class QLineEdit;
class QSettings;
class QSpinBox;

namespace wuzi {

class MoreOptions;

/// The setting that holds what the user is called in network games.
inline constexpr const char* networkNameKey = "network/name";

/// What an invitation needs beside its game: the host's name, and where the friend is.
class FriendChoices : public Card {
    Q_OBJECT

public:
    /// `name` is the current person's, if they have one.
    FriendChoices(QSettings& settings, const QString& name, QWidget* parent);

    /// The port and the server go among the other options that few need.
    void addRowsTo(MoreOptions& more);
    void showRows(MoreOptions& more, bool isWithFriend);
    net::Ticket ticket(const GameSetup& setup) const;
    /// False, with the field marked, if the server's address is none.
    bool remember();

signals:
    void changed();

private:
    bool isOnline() const { return m_where->current() == 1; }
    void showAdvice();

    QSettings& m_settings;
    Segments* m_where;
    QLabel* m_advice;
    QLineEdit* m_name;
    QSpinBox* m_port = nullptr;
    QLineEdit* m_server = nullptr;
};

} // namespace wuzi
