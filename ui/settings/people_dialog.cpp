#include "ui/settings/people_dialog.h"

#include "ui/kit/widget_style.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>

namespace wuzi {

PeopleDialog::PeopleDialog(People& people, QWidget* parent)
    : QDialog(parent),
      m_people(people),
      m_list(new QListWidget(this)),
      m_advice(quietLabel(this, tr("Each person has their own games, stars, lessons and puzzle rating.")))
{
    setWindowTitle(tr("Who is playing?"));
    m_list->setAccessibleName(windowTitle());
    m_list->setSpacing(spacingStep / 4);
    setTextSize(m_list, TextSize::Heading);
    auto* edits = new QHBoxLayout;
    const auto addButton = [&](const QString& text, void (PeopleDialog::*act)()) {
        auto* button = new QPushButton(text, this);
        edits->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    addButton(tr("&Add someone…"), &PeopleDialog::add);
    addButton(tr("Change the &name…"), &PeopleDialog::rename);
    QPushButton* removal = addButton(tr("&Remove…"), &PeopleDialog::remove);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_bringBack = buttons->addButton(tr("&Bring back…"), QDialogButtonBox::ResetRole);
    connect(m_bringBack, &QPushButton::clicked, this, &PeopleDialog::bringBack);
    QPushButton* choose = buttons->addButton(tr("That’s me"), QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_advice);
    column->addWidget(m_list, 1);
    column->addLayout(edits);
    column->addWidget(buttons);
    choose->setDefault(true);

    connect(m_list, &QListWidget::currentRowChanged, removal,
            [removal](int row) { removal->setEnabled(row > 0); });
    connect(m_list, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_people.select(selectedId()); });
    showPeople(people.currentId());
    connect(&people, &People::changed, this, [this] { showPeople(selectedId()); });
    resize(QSize(26, 20) * fontMetrics().height());
}

QString PeopleDialog::selectedId() const
{
    return m_ids.value(m_list->currentRow(), People::firstId);
}

void PeopleDialog::showPeople(const QString& selected)
{
    m_list->clear();
    m_ids = m_people.ids();
    m_bringBack->setVisible(!m_people.removedIds().isEmpty());
    for (const QString& id : std::as_const(m_ids))
        m_list->addItem(m_people.nameOf(id).isEmpty() ? tr("Me (no name yet)") : m_people.nameOf(id));
    m_list->setCurrentRow(static_cast<int>(std::max<qsizetype>(0, m_ids.indexOf(selected))));
    m_list->setFocus();
}

void PeopleDialog::askForName(const QString& title, const QString& name,
                              const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this, [use](const QString& typed) {
        if (!typed.simplified().isEmpty())
            use(typed.simplified().left(People::maxNameLength));
    });
    openDialog(dialog);
}

void PeopleDialog::add()
{
    askForName(tr("Add someone"), {}, [this](const QString& name) {
        const QString id = m_people.enrol(name);
        if (id.isEmpty())
            m_advice->setText(tr("There is room for %1 people.").arg(People::mostPeople));
        showPeople(id);
    });
}

void PeopleDialog::rename()
{
    askForName(tr("Change the name"), m_people.nameOf(selectedId()),
               [this, id = selectedId()](const QString& name) {
                   if (const QString holder = m_people.idNamed(name); holder.isEmpty() || holder == id)
                       m_people.rename(id, name);
                   else
                       offerToJoin(id, holder);
                   showPeople(id);
               });
}

void PeopleDialog::offerToJoin(const QString& one, const QString& other)
{
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Change the name"),
                                     tr("%1 is on the list already. Is that the same person? Joining the two "
                                        "puts their games and progress together, and cannot be undone.")
                                         .arg(m_people.nameOf(other)),
                                     QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("&Join the two"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, one, other] {
                m_people.join(one, other);
                showPeople(m_people.currentId());
            });
    openDialog(question);
}

void PeopleDialog::remove()
{
    const QString id = selectedId();
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Remove"),
                                     tr("Take %1 off the list? Their games pass to the first person. Their "
                                        "progress is kept, and “Bring back” restores both.")
                                         .arg(m_people.nameOf(id)),
                                     QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("Remove"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, id] {
                m_people.remove(id);
                showPeople(m_people.currentId());
            });
    openDialog(question);
}

void PeopleDialog::bringBack()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& id : m_people.removedIds()) {
        menu->addAction(m_people.nameOf(id).replace(u'&', "&&"), this, [this, id] {
            if (!m_people.bringBack(id))
                m_advice->setText(m_people.ids().size() >= People::mostPeople
                                      ? tr("There is room for %1 people.").arg(People::mostPeople)
                                      : tr("Someone else is already called %1.").arg(m_people.nameOf(id)));
            showPeople(id);
        });
    }
    menu->setActiveAction(menu->actions().value(0));
    menu->popup(m_bringBack->mapToGlobal(m_bringBack->rect().bottomLeft()));
}

} // namespace wuzi
