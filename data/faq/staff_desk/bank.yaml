# An uneven FAQ bank for a firm's HR and IT desk. Model-written and model-labelled.
faq:
  password_reset:
    questions:
      - How do I reset my password?
      - forgot password
      - locked out
      - account locked
      - cant log in
      - password expired
      - pw reset
      - change my password
      - windows login not working
      - too many attempts
      - unlock my account
      - password not accepted
      - SSO login fails
      - new password rules
      - I can't sign in to my laptop
      - reset pwd pls
      - it says my credentials are wrong
      - AD account disabled after wrong password
    answer: Unlock your account or set a new password of at least 14 characters at the Self-Service Password page.
  mfa:
    questions:
      - How do I set up two-factor authentication?
      - new phone authenticator
      - MFA code not arriving
      - 2FA reset
      - authenticator app
      - lost my MFA token
    answer: Set up or move your authenticator on the Security Info page, or ask IT for a temporary access code.
  vpn:
    questions:
      - How do I connect to the VPN?
      - vpn not working
      - remote access
      - VPN keeps dropping
      - cant reach intranet from home
      - GlobalProtect error
      - vpn client
    answer: Open GlobalProtect and sign in with your work account; if it fails or drops, choose Refresh Connection.
  staff_wifi:
    questions:
      - How do I connect to the office wifi?
      - staff wireless
    answer: Join Corp-Staff with your usual work login.
  guest_wifi:
    questions:
      - What is the guest wifi password?
    answer: Visitors join Corp-Guest with the daily code from reception.
  laptop_broken:
    questions:
      - My laptop is broken
      - laptop wont turn on
      - blue screen
      - cracked screen
      - spilled coffee on laptop
      - keyboard not working
      - battery not charging
      - computer very slow
      - laptop repair
      - pc keeps crashing
      - fan really loud
      - frozen
      - Can I get a loan laptop while mine is fixed?
      - trackpad dead
      - hardware fault
      - overheating
      - black screen on startup
      - laptop keeps restarting
      - dropped my laptop
    answer: Bring it to the IT bar or raise a Hardware ticket, and we will lend you a laptop during the repair.
  laptop_refresh:
    questions:
      - When can I get a new laptop?
      - laptop upgrade cycle
    answer: Laptops are replaced every four years, and IT contacts you when yours is due.
  lost_device:
    questions:
      - I lost my work laptop
      - phone stolen
      - report missing device
    answer: Call IT Security on extension 4444 at once so that the device can be locked.
  software:
    questions:
      - How do I install software?
      - request an application
      - need admin rights to install
      - software licence
      - Can I get Photoshop?
      - company portal apps
    answer: Install approved apps from Company Portal, and raise a Software ticket for licences or anything else.
  printer:
    questions:
      - How do I print?
      - add printer
      - follow me printing
    answer: Print to the FollowMe queue and tap your badge on any printer.
  phishing:
    questions:
      - How do I report a suspicious email?
      - I clicked a phishing link
      - is this email a scam
    answer: Use the Report Phishing button in Outlook, and call extension 4444 if you clicked anything.
  q14:
    questions:
      - My mailbox is full
    answer: Turn on Online Archive in Outlook and empty Deleted Items.
  shared_drive:
    questions:
      - How do I get access to a shared drive?
      - folder permission
      - sharepoint access denied
    answer: Raise an Access ticket with the folder's path, and its owner will approve it.
  it_hours:
    questions:
      - When is the IT desk open?
    answer: The IT desk is open from 8 am to 6 pm, Monday to Friday.
  it_location:
    questions:
      - Where is the IT desk?
    answer: The IT bar is on the second floor, next to the lifts.
  leave_request:
    questions:
      - How do I book annual leave?
      - request holiday
      - time off
      - PTO
      - book vacation
      - cancel booked holiday
      - who approves my leave
      - half day
      - leave form
      - change holiday dates
      - how much notice for holiday
      - day off friday
      - leave request pending
      - annual leave system
      - take a week off
      - hol request
      - How do I put in for leave?
    answer: Request, change or cancel leave under Time Off in Workday, two weeks ahead if you can; your manager approves it.
  leave_balance:
    questions:
      - How many days of holiday do I have left?
      - leave balance
      - annual leave entitlement
    answer: You get 25 days a year, and your balance is under Time Off in Workday.
  leave_carry:
    questions:
      - Can I carry unused holiday into next year?
    answer: You can carry over up to five days, to be used by 31 March.
  public_holidays:
    questions:
      - Which bank holidays is the office closed?
    answer: We close on all eight English bank holidays, which are listed on the intranet calendar.
  sick_report:
    questions:
      - How do I report sick?
      - I'm ill today
      - call in sick
      - sickness absence
      - Do I need a doctor's note?
      - fit note
      - self certify
    answer: Tell your manager by 9:30 and log it in Workday; after seven days you need a fit note.
  sick_pay:
    questions:
      - Do I get paid when I'm off sick?
      - company sick pay
    answer: Sickness is paid in full for eight weeks a year, and then at the statutory rate.
  maternity:
    questions:
      - What is the maternity leave policy?
      - maternity pay
      - I'm pregnant what do I do
      - MATB1
      - how long is mat leave
    answer: You can take 52 weeks, 26 of them on full pay; send HR your MATB1 form 15 weeks before the due date.
  paternity:
    questions:
      - How much paternity leave do I get?
    answer: Fathers and partners get four weeks on full pay.
  payday:
    questions:
      - When do we get paid?
      - pay date
      - Is December pay early?
    answer: Salaries are paid on the 25th, or the working day before; December pay comes on the 18th.
  payslip:
    questions:
      - Where can I find my payslip?
      - P60
      - download payslips
      - pay statement
      - old payslips for mortgage
      - cant open payslip
    answer: Payslips and P60s are under Pay in Workday.
  bank_details:
    questions:
      - How do I change my bank details?
    answer: Edit Payment Elections in Workday by the 15th for that month's pay.
  home_address:
    questions:
      - How do I update my home address?
      - change personal details
      - emergency contact
    answer: Edit your address, phone and emergency contact under Personal Information in Workday.
  expenses_claim:
    questions:
      - How do I claim expenses?
      - expenses
      - submit receipts
      - reimbursement
      - mileage claim
      - Concur
      - claim back train ticket
      - lost receipt
      - expense form
      - What can I expense?
      - client lunch claim
      - paid with my own card
      - deadline for expenses
      - taxi receipt
      - expence policy
      - claim rejected resubmit
    answer: Submit business travel, mileage and meals in Concur within 60 days, with receipts or a missing-receipt form.
  expenses_paid:
    questions:
      - When will my expenses be paid?
    answer: Approved expenses are paid on the following Friday.
  pension:
    questions:
      - How does the pension work?
      - change pension contribution
      - employer match
      - opt out of pension
      - Who is our pension provider?
      - pension login
    answer: You pay 5% and we pay 7% into Aviva; view, change or opt out in the Benefits portal.
  health_cover:
    questions:
      - Do we have private health insurance?
      - add family to medical cover
      - Bupa
    answer: Yes, Bupa covers all staff, and you can add family in the Benefits portal.
  wfh:
    questions:
      - Can I work from home?
      - hybrid working policy
      - How many days in the office?
    answer: You may work from home two days a week, as agreed with your manager.
  q27:
    questions:
      - Can I work from abroad?
    answer: Yes, for up to 20 days a year with HR's approval.
  badge:
    questions:
      - I lost my ID badge
      - pass not working on doors
      - replacement access card
    answer: Reception replaces lost or faulty badges while you wait.
  resign:
    questions:
      - How do I resign?
      - notice period
      - hand in my notice
    answer: Write to your manager and start Resignation in Workday; notice is one month, or three for managers.
  reference_letter:
    questions:
      - Can I get a letter confirming my employment?
    answer: Generate an employment letter under Documents in Workday.
