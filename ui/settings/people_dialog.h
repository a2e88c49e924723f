#pragma once

#include "core/people/people.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace wuzi {

/// Chooses who is playing, and adds, renames and removes people.
class PeopleDialog : public QDialog {
    Q_OBJECT

public:
    PeopleDialog(People& people, QWidget* parent);

private:
    QString selectedId() const;
    void showPeople(const QString& selected);
    void askForName(const QString& title, const QString& name,
                    const std::function<void(const QString&)>& use);
    void add();
    void rename();
    void offerToJoin(const QString& one, const QString& other);
    void remove();
    void bringBack();

    People& m_people;
    /// As the list shows them. Another window may change the people meanwhile.
    QStringList m_ids;
    QListWidget* m_list;
    QLabel* m_advice;
    QPushButton* m_bringBack = nullptr;
};

} // namespace wuzi
